name: Light Wall
summary: A wall of light blocks sight and blinds those close to it.
lists: [Radiance]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: "Line (H: 5m, L: 10m)", shape: line, length: 10, height: 5 }
effects:
  - A wall of light forms, in any shape you draw. It sheds 20 m of bright and dim light.
  - It blocks lines of sight, both visible and infrared. It is not solid, so attacks can cross it, at disadvantage.
  - Anyone inside it is blinded. So is any creature that sees by visible light and faces it from 4 m or nearer.
doubt: Light is given as one 20 m figure for bright and dim together; whether that is 20 m each or in total is not stated.
keywords: [light, blind, barrier]
related: [iron-and-aether/dark-wall]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
