name: Dark Wall
summary: A wall of darkness blocks light and sight.
lists: [Void]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
duration: { text: 1 minute, seconds: 60 }
area: { text: "Line (H: 5m, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - The wall can be straight, curved or any other shape.
  - It blocks all light and every line of sight.
  - It is not solid, so attacks can cross it, at disadvantage.
  - Anyone inside it is blinded.
keywords: [darkness, blind, barrier]
related: [iron-and-aether/light-wall]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
