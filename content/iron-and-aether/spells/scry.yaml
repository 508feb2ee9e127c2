name: Scry
summary: Lets you watch and listen to a familiar target anywhere on your plane.
lists: [Radiance]
mana: { text: "12", cost: 12 }
time: { text: 1 minute, seconds: 60 }
range: { text: Everywhere, kind: unlimited }
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target/Object/Location, shape: targets }
effects:
  - The target must be on your plane, and personally familiar to you by the guidelines for Portal.
  - On a failed save, you perceive everything within 5 m of it, and hear what it could hear.
  - You need no familiarity if you have an item that the target owns, that is part of it or that came from it.
doubt: No result is printed for a Partial Success, nor how the save works for an object or location.
keywords: [spy, divination, remote viewing]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
