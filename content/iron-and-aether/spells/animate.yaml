name: Animate
summary: Brings a small object to life as your servant.
lists: [Life]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Small or smaller Object, shape: targets }
effects:
  - The object comes alive under your control. All its abilities and Action Skill proficiencies are 1.
  - A Tiny object has 10 Health, Ra/DEF 3/9 and a bash of 1d2+1. A Small one has 20 Health, Ra/DEF 1/5 and a bash of
    1d4+1. The bash takes 3 seconds and scales with your Arcane Power.
  - It senses out to 10 m, can convey simple emotions, and grows spectral limbs if it needs them.
  - You give it orders mentally, taking no time, while you are on the same plane. Without orders it follows closely and
    guards you.
modifications:
  - text: "+1"
    effect: When the spell runs out, it lasts another hour, provided that the object is on your plane.
    mana: 1
    atExpiry: true
    addsSeconds: 3600
doubt: Ra/DEF pairs are as printed. Going by Ice Spider's figures, the first number is DEF and the second R-DEF.
keywords: [summon, servant, object]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
