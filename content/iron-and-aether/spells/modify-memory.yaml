name: Modify Memory
summary: Rewrites up to 10 minutes of a target's memory.
lists: [Illusion, Memory]
mana: { text: "20", cost: 20 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 3m, metres: 3 }
save:
  text: Willpower
  options: [willpower]
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, you rewrite any 10 minutes of the target's memory, adding or deleting as you like. On a Partial
    Success, you can rewrite 1 minute at most. On a success, the target decides whether to let you in, and can shield
    any memories it wishes.
  - Undoing the changes takes another casting.
keywords: [mind, forget, erase]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
