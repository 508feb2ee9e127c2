name: Snapshot
summary: Records a target's state so that it can return to it later.
lists: [Reality]
mana: { text: "10", cost: 10 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Touch, kind: touch }
duration: { text: 8 hours, seconds: 28800 }
area: { text: Single Target, shape: targets }
effects:
  - The spell records the target's position and condition as you cast it.
  - While it lasts, the target can spend an action to return to them. This also happens by itself if the target drops to
    0 Health.
  - The target keeps its knowledge, its memories and any Mana recovered since.
doubt: Whether reverting ends the spell, or can be repeated, is not stated.
keywords: [time, checkpoint, heal]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
