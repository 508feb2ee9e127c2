name: Displace
summary: Banishes a target to a pocket dimension.
lists: [Air]
mana: { text: "5", cost: 5 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 30m, metres: 30 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target is sent to a pocket dimension, where it is blinded, deafened and stunned. On a Partial
    Success, there is a 50% chance of the same. No effect is listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
doubt: Where the target reappears is not stated.
keywords: [banish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
