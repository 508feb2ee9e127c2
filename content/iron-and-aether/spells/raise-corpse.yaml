name: Raise Corpse
summary: Raises a Zombie or Skeleton to serve you for a day.
lists: [Death]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 5m, metres: 5 }
duration: { text: 24 hours, seconds: 86400 }
area: { text: Single Corpse or Pile of Bones, shape: targets }
effects:
  - A corpse rises as a Zombie, or a pile of bones as a Skeleton.
  - It obeys you completely, and takes its own turn in combat. Giving it a mental order takes 1.5 seconds of your turn.
  - Its Health and attacks scale with your Arcane Power.
  - It dies when the spell ends.
modifications:
  - text: +1 at expiry
    effect: When the spell runs out, the servant stays animated.
    mana: 1
    atExpiry: true
  - text: +2 per extra
    effect: Raise one more Zombie or Skeleton with this casting.
    mana: 2
    most: 99
    addsTargets: 1
doubt: The spell gives no figures for the Health and attack scaling, nor the length of the 1 Mana extension.
keywords: [undead, necromancy, summon, zombie, skeleton]
related: [iron-and-aether/monster]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
