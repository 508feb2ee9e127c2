name: Divining Eye
summary: You see and hear through an invisible floating eye.
lists: [Radiance]
mana: { text: "7", cost: 7 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
duration: { text: 1 hour, seconds: 3600 }
concentration: true
area: { text: Single Point, shape: targets }
effects:
  - An invisible eye floats in the air, and you see and hear from where it is. It has 20 m of arcane darkvision.
  - It moves at 5 m/s in any direction, but cannot change plane.
  - Barriers stop it, though it fits through any gap at least 3 cm across.
keywords: [scout, spy, scry]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
