name: Bright Sprint
summary: Makes a target faster in light, and able to run on walls and water.
lists: [Twilight]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - In bright light the target's speed is doubled. It can run along walls and on water, but falls if it stops there.
  - In dim light its speed rises by half, and it cannot run on walls or water.
doubt: This is the Twilight version, which takes 3.5 seconds to cast. The Radiance version has the same effect and takes
  2 seconds. The Twilight list differs by domain, and only the Dark domain's has this spell.
keywords: [speed, run, light]
related: [iron-and-aether/bright-sprint-radiance, iron-and-aether/dark-sprint]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
