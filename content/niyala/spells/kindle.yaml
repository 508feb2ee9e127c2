name: Kindle
summary: Pours heat into a small space until it bursts into flame.
discipline: thermal
tier: basic
description: >-
  You make heat from nothing and pack it tightly. It will light a cigarette or boil a kettle, but most who learn it
  mean to throw it.
forms:
  - name: Kindle
    effect: >-
      You set light to one unattended, flammable thing that you can see, or bring up to a quart of liquid to the boil.
    cost: 1
    castingTime: 1
    range: 5
    rangePenalty: per-yard
    duration: Instant
    obvious: true
  - name: Cinder Shot
    effect: >-
      A coal of flame forms in your hand or in the chamber of a conduit firearm. It deals 2d6 burning damage where it
      hits, and sets dry cloth or paper alight.
    cost: 4
    castingTime: 1
    range: 50
    rangePenalty: speed-range
    duration: 1 minute
    qualities: [missile]
    obvious: true
    damage: 2d6
  - name: Branding Iron
    effect: >-
      Your hand or conduit glows orange without harming you. The next thing that it strikes or parries takes 2d6
      burning damage, in addition to any damage from the blow.
    cost: 3
    castingTime: 1
    range: Touch
    duration: 1 minute
    qualities: [charged]
    obvious: true
    damage: 2d6
  - name: Flashover
    effect: >-
      The air shimmers as you cast, and then ignites. Everything in the area takes 5d6 burning damage, friend or foe,
      and whatever can burn catches fire. Anyone within a step of the edge or of solid cover may dodge clear.
    cost: 14
    castingTime: 3
    range: 30
    rangePenalty: speed-range
    duration: Instant
    materials:
      - a pinch of magnesium powder
    qualities: [area]
    area: { radius: 3, costPerYard: 2 }
    obvious: true
    damage: 5d6
keywords: [fire, damage, attack, fireball, burn, melee]
related:
  - niyala/control-fire
  - niyala/thermal-lance
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
