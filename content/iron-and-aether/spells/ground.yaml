name: Ground
summary: Brings a flying creature or object down.
lists: [Force]
mana: { text: "2", cost: 2 }
time: { text: 2s, seconds: 2 }
range: { text: 30m, metres: 30 }
save:
  text: Fortitude
  options: [fortitude]
area: { text: Single Big or Smaller Airborne Creature/Object, shape: targets }
effects:
  - The target must be airborne, and no larger than Big.
  - On a failed save, it falls at once, and a flier is grounded until its second turn from now begins. On a Partial
    Success, there is a 50% chance that it falls, and a flier is grounded until its next turn begins. No effect is
    listed for a success.
  - "The die for its falling damage is one step higher: a Small, Medium or Big target takes 1d6 for every 3 m, instead
    of 1d4."
modifications:
  - text: +1 per size above Big
    effect: Ground a larger target.
    mana: 1
    most: 99
doubt: It is unclear whether a flier that gets a Partial Success and does not fall is still barred from flying.
keywords: [fall, anti-air]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
