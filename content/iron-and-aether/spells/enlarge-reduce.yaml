name: Enlarge/Reduce
summary: Makes a creature or object one size larger or smaller.
lists: [Earth]
mana: { text: "7", cost: 7 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Creature or Object, shape: targets }
effects:
  - On a failed save, the target grows one size, to Massive at most, or shrinks one size, to Tiny at least. On a Partial
    Success, there is a 50% chance of the same. No effect is listed for a success.
  - Small, Medium and Big all step straight to Large or to Tiny.
  - Its base damage die moves one step up or down for each size changed, to 1d12 at most.
modifications:
  - text: +3 per step
    effect: The target changes by one further size.
    mana: 3
    most: 99
keywords: [grow, shrink, size]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
