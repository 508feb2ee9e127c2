name: Bind
summary: Restrains or grapples one target.
lists: [Earth]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 15m, metres: 15 }
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target is restrained. On a Partial Success, it is grappled. No effect is listed for a success.
  - At the end of each of its later turns, it can try to escape with a STR or DEX check, as it prefers.
doubt: The escape check's DR is not stated.
keywords: [restrain, grapple, trap]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
