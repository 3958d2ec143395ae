declare const Order: import('vue').Component
export default Order
