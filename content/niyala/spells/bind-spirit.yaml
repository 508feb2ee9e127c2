name: Bind Spirit
summary: Compels an extraplanar being that would not have agreed.
discipline: spirit
tier: advanced
description: >-
  You lay your will on a spirit that is present and that you can perceive. It remembers every moment, and is free to
  act on that when the spell ends.
forms:
  - name: Bind Spirit
    effect: >-
      With each Concentrate, you give the spirit one order of a single sentence, which it carries out to the letter.
      It cannot harm you while it is bound. An order that would destroy it lets it resist again.
    cost: 15
    castingTime: 10
    range: 5
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 1 hour
    maintenance: 7
    focus:
      - an iron ring
    qualities: [controlled]
  - name: Bottle
    effect: >-
      The spirit is drawn into the crystal, where it can speak but do nothing else. Breaking the crystal frees it.
    cost: 9
    castingTime: 3
    range: 5
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 1 day
    maintenance: 4
    focus:
      - a blank data crystal
    obvious: true
  - name: Take a Rider
    effect: >-
      The spirit enters you, and lends you one skill that it knows at level 15. Each time you maintain the spell, roll
      Will; on a failure, it has the use of your body for a minute.
    cost: 10
    castingTime: 30
    range: 3
    resistedBy: { trait: Will }
    duration: 10 minutes
    maintenance: 5
    materials:
      - a drop of your own blood
keywords: [summon, command, imprison, possession, skill, servant]
related:
  - niyala/call-spirit
  - niyala/spirit-ward
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
