name: Bright Sprint
summary: Makes a target faster in light, and able to run on walls and water.
lists: [Radiance]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - In bright light the target's speed is doubled. It can run along walls and on water, but falls if it stops there.
  - In dim light its speed rises by half, and it cannot run on walls or water.
doubt: This is the Radiance version, which takes 2 seconds to cast. The Twilight version has the same effect and takes
  3.5 seconds.
keywords: [speed, run, light]
related: [iron-and-aether/bright-sprint-twilight, iron-and-aether/dark-sprint]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
