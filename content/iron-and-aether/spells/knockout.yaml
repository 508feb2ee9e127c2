name: Knockout
summary: Knocks one target unconscious.
lists: [Void, Death]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target falls unconscious. On a Partial Success, there is a 50% chance of the same. No effect
    is listed for a success.
  - It wakes if it takes damage, or if someone spends 3 seconds rousing it.
keywords: [sleep, unconscious]
related: [iron-and-aether/sleep]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
