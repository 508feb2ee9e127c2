name: Identify Object
summary: Tells you all about an object.
lists: [Radiance, Earth]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Single Big or Smaller Object, shape: targets }
effects:
  - You learn all about the object at once, including its arcane properties and its chemical, alchemical and physical
    make-up.
keywords: [analyse, appraise]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
