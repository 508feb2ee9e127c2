name: Dark Sprint
summary: Makes a target faster in the dark, and able to run on walls and water.
lists: [Void, Twilight]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - In darkness the target's speed is doubled. It can run along walls and on water, but falls if it stops there.
  - In dim light its speed rises by half, and it cannot run on walls or water.
doubt: The Twilight list differs by domain, and only the Light domain's has this spell.
keywords: [speed, run, darkness]
related: [iron-and-aether/bright-sprint-radiance]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
