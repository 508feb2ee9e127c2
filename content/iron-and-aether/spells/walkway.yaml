name: Walkway
summary: Makes or destroys a 10 m walkway.
lists: [Earth]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
save:
  text: Reflex
  options: [reflex]
area: { text: Line (10m), shape: line, length: 10 }
effects:
  - You make or destroy a 10 m walkway. Only creatures on a part that is destroyed need to save.
  - On a failed save, a creature falls.
  - On a Partial Success, it catches the nearest edge if it can reach one in 3 seconds, and otherwise falls. Climbing up
    takes a STR check, its own or that of a creature next to it.
  - On a success, it moves at once to the nearest intact surface if it can reach one in 6 seconds, and otherwise falls.
doubt: No DR is given for the STR check.
keywords: [bridge, cross]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
