import 'vuewasm/register'
import './element.js'
import './app.js'
