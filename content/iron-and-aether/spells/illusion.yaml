name: Illusion
summary: Creates an illusion that convinces every sense.
lists: [Illusion]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
duration: { text: 10 minutes, seconds: 600 }
concentration: true
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - You create an illusory creature, object or effect that convinces every sense. It deals no damage.
  - Changing or animating it takes 1.5 seconds.
  - It is exposed by a Perception check against your Arcane Save DR, or by physical interaction.
keywords: [image, trick]
related: [iron-and-aether/imprint-illusion]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
