- from: 1
  to: 2
  effect: They fall unconscious for 1d10 minutes, and cannot be woken.
  rolls:
    - dice: 1d10
      label: Minutes
- from: 3
  to: 4
  effect: They are paralyzed for 3d20 seconds.
  rolls:
    - dice: 3d20
      label: Seconds
- from: 5
  to: 6
  effect: They shed bright light for 10 m, and dim light for 5 m beyond.
- from: 7
  to: 8
  effect: If they drop to 0 Health within 1d6 days, they die in a blast that deals 1d6 damage within 2 m.
  rolls:
    - dice: 1d6
      label: Days
- from: 9
  to: 10
  effect: They gain a random Major Relic Boon for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 11
  to: 12
  effect: They suffer a random Major Relic Curse for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 13
  to: 14
  effect: Their Health is fully restored.
  change: full-health
- from: 15
  to: 16
  effect: Phase Shift takes effect on them after 3d20 seconds.
  rolls:
    - dice: 3d20
      label: Seconds
- from: 17
  to: 18
  effect: A dog appears for 3d20 seconds.
  rolls:
    - dice: 3d20
      label: Seconds
- from: 19
  to: 20
  effect: Everyone forgets their name.
- from: 21
  to: 22
  effect: They need no rest for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 23
  to: 24
  effect: They are teleported to the nearest summit.
- from: 25
  to: 26
  effect: They have darkvision out to 20 m for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 27
  to: 28
  effect: One of their abilities rises or falls by 1d2 for 1d6 days.
  rolls:
    - dice: 1d2
      label: Points
    - dice: 1d6
      label: Days
  either: [Rises, Falls]
- from: 29
  to: 30
  effect: Everyone else within 10 m takes 1d10 true damage, and the total is regained as Health or Mana.
  rolls:
    - dice: 1d10
      label: True damage
  either: [Health, Mana]
- from: 31
  to: 32
  effect: They cast a random spell that takes 3.5 seconds or less.
- from: 33
  to: 34
  effect: The next damaging spell that they cast within a minute deals its maximum.
- from: 35
  to: 36
  effect: They are subject to Confuse.
  save: true
- from: 37
  to: 38
  effect: Everyone within 10 m of them is knocked prone.
- from: 39
  to: 40
  effect: For 1d6 days they gain a random spell of 5 Mana or less, with 1d3 uses a day.
  rolls:
    - dice: 1d6
      label: Days
    - dice: 1d3
      label: Uses a day
- from: 41
  to: 42
  affects: caster
  effect: Lightning strikes 1d6 creatures within 30 m of the caster, who may be among them, for 4d6 final damage.
  rolls:
    - dice: 1d6
      label: Creatures
    - dice: 4d6
      label: Final damage
- from: 43
  to: 44
  effect: If they are killed within a day, they are revived, once.
- from: 45
  to: 46
  effect: Their DEF rises or falls by 1d10 for 3d20 seconds.
  rolls:
    - dice: 1d10
      label: Points
    - dice: 3d20
      label: Seconds
  either: [Rises, Falls]
- from: 47
  to: 48
  effect: Their skin changes colour for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 49
  to: 50
  effect: They can breathe water and fumes for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 51
  to: 52
  effect: The next time within a minute that they cast a spell that forces a save, that save automatically fails or succeeds.
  either: [Fails, Succeeds]
- from: 53
  to: 54
  effect: Their Health drops to 0.
  change: no-health
- from: 55
  to: 56
  effect: They are invulnerable for 3d20 seconds.
  rolls:
    - dice: 3d20
      label: Seconds
- from: 57
  to: 58
  effect: They lose their hair and nails.
- from: 59
  to: 60
  effect: Their mouth is shut for 1d12 hours.
  rolls:
    - dice: 1d12
      label: Hours
- from: 61
  to: 62
  effect: Their hair grows by 1d100 cm.
  rolls:
    - dice: 1d100
      label: Centimetres
- from: 63
  to: 64
  effect: They are teleported 1d10 m.
  rolls:
    - dice: 1d10
      label: Metres
- from: 65
  to: 66
  effect: Their next turn lasts 6 seconds.
- from: 67
  to: 68
  effect: Their speed is doubled for a minute.
- from: 69
  to: 70
  effect: Their lingering injuries are cured. If they have none, roll again.
- from: 71
  to: 72
  effect: They are hidden from infrared for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 73
  to: 74
  effect: They become 1d10 years older or younger.
  rolls:
    - dice: 1d10
      label: Years
  either: [Older, Younger]
- from: 75
  to: 76
  affects: caster
  effect:
    A creature of the caster's element appears within 1d10 m for 3d20 seconds. For a caster of another class, it is
    a Monstrosity.
  rolls:
    - dice: 1d10
      label: Metres
    - dice: 3d20
      label: Seconds
- from: 77
  to: 78
  affects: caster
  effect: An earthquake strikes within 100 m of the caster.
- from: 79
  to: 80
  effect: They are subject to Illusory Copy, with 1d4 copies.
  rolls:
    - dice: 1d4
      label: Copies
- from: 81
  to: 82
  effect: They heal 1 Health a second for 3d20 seconds.
  rolls:
    - dice: 3d20
      label: Seconds
- from: 83
  to: 84
  effect: They are blind, deaf or both for a minute.
- from: 85
  to: 86
  affects: caster
  effect: The caster's Mana is fully restored.
  change: full-mana
- from: 87
  to: 88
  effect: They know every language for 1d6 days.
  rolls:
    - dice: 1d6
      label: Days
- from: 89
  to: 90
  effect: They become a pot plant or a whale for 3d20 seconds.
  rolls:
    - dice: 3d20
      label: Seconds
  either: [Pot plant, Whale]
- from: 91
  to: 92
  effect: Any curable madness of theirs is cured. If they have none, roll again.
- from: 93
  to: 94
  effect: They gain a madness for 1d6 days, or until it is cured.
  rolls:
    - dice: 1d6
      label: Days
- from: 95
  to: 96
  effect: They are subject to Dance.
  save: true
- from: 97
  to: 98
  affects: caster
  effect: Rewind goes off, and only the caster remembers.
- from: 99
  to: 100
  affects: nobody
  effect: Roll twice more, ignoring this row.
  again: 2
