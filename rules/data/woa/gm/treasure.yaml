lairs:
  - {id: ordinary, name: Ordinary, multiplier: 1}
  - {id: tribe, name: A small tribe's stash, multiplier: 2}
  - {id: clan, name: A large clan's cache, multiplier: 5}
  - {id: dragon, name: A dragon's hoard, multiplier: 10}

treasure:
  lording: 2
  ancient: 2
  most_rolls: 3
  inferred: >-
    The alternatives have lost their rows, and are paired with them by rising value. A bonus is added before
    multiplying, a roll below 1 takes the first row, and rolling again stops at three rolls.
  rows:
    - up_to: 3
      finds: [{name: small change and trinkets, dice: 2d6, loose: true}]
      instead: an everyday item that would help just now
    - up_to: 6
      finds: [{name: a handful of money, dice: 4d6+2, loose: true}]
      instead: rare or specialist supplies
    - up_to: 8
      finds: [{name: an artwork or luxury, dice: 2d6+2, times: 10}]
      instead: something worth knowing
    - up_to: 10
      finds: [{name: a sack of money, dice: 10d6, times: 10, loose: true}]
      instead: a trinket with a little magic
    - up_to: 12
      finds: [{name: a superb artwork or luxury, dice: 2d6, times: 100}]
      instead: a magic item or lasting blessing
    - up_to: 14
      finds: [{name: a strongbox, dice: 3d6+2, times: 100, loose: true}]
      instead: a resource that can be worked but not moved
    - up_to: 16
      finds: [{name: a one-of-a-kind prize, dice: 5d6, times: 100}]
      instead: another roll, whose result is tied to one of the characters
    - finds:
        - {name: a hoard, dice: 1d6, times: 1000, loose: true}
        - {name: gems, dice: 1d6+2, times: 100}
      again: true
