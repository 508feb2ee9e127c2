name: Fear
summary: Makes the creatures in a cone frightened of you.
lists: [Void, Illusion, Death]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Cone (10m), shape: cone, length: 10 }
effects:
  - On a failed save, a creature is frightened of you, inside the cone or out of it. On a Partial Success, it is
    frightened only until it leaves the cone. No effect is listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
keywords: [frighten, terror]
related: [iron-and-aether/nightmare]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
