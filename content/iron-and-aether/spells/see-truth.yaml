name: See Truth
summary: Lets a target see through illusions and invisibility.
lists: [Radiance, Illusion]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target gains 1 proficiency in Insight, to a maximum of 6. If it is already at 6, it adds your Arcane Power to
    Insight checks instead.
  - It sees through illusions.
  - It sees invisible creatures and objects, even under True Invisibility.
keywords: [true sight, reveal invisible, insight]
related: [iron-and-aether/true-invisibility]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
