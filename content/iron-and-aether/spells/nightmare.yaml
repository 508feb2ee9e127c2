name: Nightmare
summary: Makes a target frightened of you, or of something you both can see.
lists: [Void, Illusion, Death]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target is frightened of you, or of a creature or object within range that you both can see. On
    a Partial Success, there is a 50% chance of the same.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
keywords: [frighten, fear]
related: [iron-and-aether/fear]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
