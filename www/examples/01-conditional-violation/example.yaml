title: A violation that depends on a parameter
topic: CloudFormation
blurb: One database fails, one passes, and one is unknown until someone chooses the stage.
try: Apply the value that makes Reports fail, then give Stage the value prod.
expect:
  - fail database-encrypted Sessions
  - pass database-encrypted Orders
  - unknown database-encrypted Reports
