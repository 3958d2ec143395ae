// Its address tells the test which id the extension has.
