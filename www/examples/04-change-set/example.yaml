title: A rename that replaces a database
topic: Change set
blurb: The template looks harmless. Only the change set shows that the database would be made anew.
try: Change Replacement from True to Conditional, and the verdict becomes unknown.
expect:
  - fail database-not-replaced Orders
  - pass database-not-replaced Carts
