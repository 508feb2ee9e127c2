name: Wrist Pocket
summary: Stows a small object in a private pocket dimension.
lists: [Illusion, Air]
mana: { text: None listed }
time: { text: 1s, seconds: 1 }
range: { text: Self, kind: self }
area: { text: Single Palm-Size Object that Weighs ≤10 Pounds, shape: targets }
effects:
  - You stow one palm-size object, weighing 10 lb at most, in your private pocket dimension. Cast the spell again to
    retrieve it.
  - The pocket holds two objects at most.
keywords: [storage, hide, pocket dimension]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
