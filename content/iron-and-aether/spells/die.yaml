name: Die
summary: You seem dead until you choose to revive.
lists: [Decay, Death]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: Self, kind: self }
area: { text: Single Target, shape: targets }
effects:
  - You drop to 0 Health and seem wholly dead, though your senses still work and your soul stays where it is.
  - You can revive at will, with the Health you had when you cast the spell, less any damage taken in the meantime.
doubt: The Decay list differs by domain, and only the Dark domain's has this spell.
keywords: [feign death, play dead]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
