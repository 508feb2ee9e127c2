name: Spirit Ward
summary: Hardens the boundary between this world and the Astral.
discipline: spirit
tier: basic
description: >-
  You make a place, a weapon or a body solid and hostile to extraplanar beings. Ordinary creatures feel only a chill.
forms:
  - name: Spirit Ward
    effect: >-
      A spirit or astral traveller that fails to resist cannot enter the area, see into it or work any power across
      its edge. Each gets one attempt, and you wake if one breaks through.
    cost: 5
    castingTime: 30
    range: Touch
    resistedBy: { trait: Will }
    duration: 8 hours
    maintenance: 3
    materials:
      - a pound of salt
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
  - name: Ghost Iron
    effect: >-
      Your hand or conduit becomes solid to spirits. The next one that it strikes takes 3d6 damage, ignoring DR, and
      its host, if it has one, takes none of that.
    cost: 3
    castingTime: 1
    range: Touch
    duration: 1 minute
    qualities: [charged]
    damage: 3d6
  - name: Cast Out
    effect: >-
      One spirit is torn from the person, object or place that it holds and driven back to the Astral. It cannot
      return for a day for each point by which you made your roll, and for one day at least.
    cost: 11
    castingTime: 10
    range: 3
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: Instant
    focus:
      - an iron bell
    obvious: true
keywords: [ward, protect, banish, exorcise, ghost, possession]
related:
  - niyala/bind-spirit
  - niyala/dispel
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
