name: Ignite
summary: Adds burn damage to a weapon.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Weapon, shape: targets }
effects:
  - The weapon deals an extra 1d8 burn damage.
  - A bladed weapon also loses one damage die.
keywords: [fire, weapon, buff]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
