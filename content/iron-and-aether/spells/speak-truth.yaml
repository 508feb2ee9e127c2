name: Speak Truth
summary: Stops a target from telling deliberate lies.
lists: [Illusion]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target cannot lie deliberately, though it can still tell half-truths and say what is
    technically true.
  - You learn whether it passed the save.
doubt: No result is printed for a Partial Success.
keywords: [interrogate, lie, honesty]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
