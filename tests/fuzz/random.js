// Seeded randomness. Every case has a stream of its own, so that one can be made again alone.

// A Weyl sequence through the finaliser of MurmurHash3.
function scramble(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return (bits ^ (bits >>> 16)) >>> 0
}

export function createDice(seed, index = 0) {
  let state = scramble(scramble(seed) + index)
  const salt = scramble(index + 1)
  const random = () => scramble((state = (state + 0x9e3779b9) | 0) ^ salt) / 2 ** 32
  const below = count => Math.floor(random() * count)
  const chance = probability => random() < probability
  const pick = items => items[below(items.length)]
  return {
    random,
    below,
    chance,
    pick,
    maybe: (probability, write) => (chance(probability) ? write() : ''),
    repeat: (count, write) => Array.from({ length: count }, () => write()).join(''),
    // Follows one of the `[weight, write]` rules.
    choose(...rules) {
      let left = random() * rules.reduce((sum, [weight]) => sum + weight, 0)
      return rules.find(([weight]) => (left -= weight) < 0)[1]()
    },
  }
}
