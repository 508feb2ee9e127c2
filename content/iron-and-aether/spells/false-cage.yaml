name: False Cage
summary: A target believes itself confined, and stays put.
lists: [Illusion]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 8 hours, seconds: 28800 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target imagines that it is confined, and will not go more than 2 m from where it stands.
  - "It saves again to end the spell: at the end of every second round in combat, and otherwise every hour."
  - On a Partial Success, it saves again every round, or every 30 minutes out of combat. No effect is listed for a
    success.
doubt: A Partial Success is described only by its faster repeated saves; that it also confines the target is implied,
  not stated.
keywords: [trap, prison, mind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
