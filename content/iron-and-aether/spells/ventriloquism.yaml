name: Ventriloquism
summary: Throws your voice to a point within range.
lists: [Illusion]
mana: { text: None listed }
time: { text: 1s, seconds: 1 }
range: { text: 20m, metres: 20 }
area: { text: Single Point, shape: targets }
effects:
  - For a few seconds, your speech sounds from a point of your choice within range.
keywords: [voice, sound, distract]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
