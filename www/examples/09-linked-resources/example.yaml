title: A rule across two resources
topic: CloudFormation
blurb: A linked count follows references, here to find the network that no flow log watches.
try: Point the flow log at Staging, and the verdicts swap.
expect:
  - pass flow-logs-on Production
  - fail flow-logs-on Staging
