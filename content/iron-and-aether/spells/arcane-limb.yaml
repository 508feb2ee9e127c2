name: Arcane Limb
summary: Replaces a missing limb with one of soul energy.
lists: [Life]
mana: { text: "8", cost: 8 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Touch, kind: touch }
duration: { text: 24 hours, seconds: 86400 }
area: { text: Single Target, shape: targets }
effects:
  - A prosthetic of soul energy takes the place of a missing limb or appendage.
doubt: It is unclear whether one casting replaces one missing part or all of them.
keywords: [heal, prosthetic]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
