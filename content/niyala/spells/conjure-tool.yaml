name: Conjure Tool
summary: Casts a simple implement out of solid mana.
discipline: manamatter
tier: basic
description: >-
  You make one rigid object that can be held in the hand. It is as hard as steel and shows on no metal detector, but
  it cannot hold fuel, a charge or a circuit.
forms:
  - name: Conjure Tool
    effect: >-
      You make one hand tool of up to 5 pounds, such as a crowbar, a spanner or a pair of bolt cutters. It counts as
      basic equipment for the task.
    cost: 2
    castingTime: 1
    range: Self
    duration: 10 minutes
    maintenance: 1
    obvious: true
  - name: Glass Edge
    effect: >-
      You make a knife, sword or spear with an impossibly fine edge. It is used with the usual skill and deals the
      usual damage, but DR is halved against it. It vanishes if it leaves your hand.
    cost: 4
    castingTime: 1
    range: Self
    duration: 1 minute
    maintenance: 2
    obvious: true
  - name: Skeleton Key
    effect: >-
      Manamatter flows into one mechanical lock and sets in the shape of its key. An ordinary lock simply opens; a
      high-security one takes a Lockpicking roll at +4.
    cost: 3
    castingTime: 5
    range: Touch
    duration: 10 seconds
    renewable: false
  - name: Shard
    effect: >-
      You make a needle of manamatter to throw or fire. It deals 1d6 + 2 impaling damage, and then evaporates, leaving
      nothing for an examiner to find.
    cost: 3
    castingTime: 1
    range: 40
    rangePenalty: speed-range
    duration: 1 minute
    qualities: [missile]
    obvious: true
    damage: 1d6+2
keywords: [weapon, blade, tool, lockpick, key, create]
related:
  - niyala/hardshell
  - niyala/reknit
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
