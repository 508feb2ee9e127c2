name: Awaken
summary: Gives an Automaton or Homunculus full sentience.
lists: [Life]
mana: { text: "80", cost: 80 }
time: { text: 24 hours, seconds: 86400 }
range: { text: Touch, kind: touch }
area: { text: Single Automaton or Homonculus that has not Awakened, shape: targets }
effects:
  - An Automaton or Homunculus that has not yet Awakened does so at once, and gains full sentience.
keywords: [sentience, construct]
related: [iron-and-aether/embed-soul]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
