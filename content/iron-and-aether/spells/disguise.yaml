name: Disguise
summary: An illusion restyles clothing.
lists: [Illusion]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 8 hours, seconds: 28800 }
area: { text: Single Target, shape: targets }
effects:
  - An illusion restyles clothing in any way you wish.
  - It is exposed by a Perception check against your Arcane Save DR, or by physical interaction.
doubt: The range is Touch, but the effect mentions only the caster's own clothing.
keywords: [clothes]
related: [iron-and-aether/alter-appearance]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
