title: A role that can do too much
topic: AWS IAM
blurb: A rule finds the wildcard, and the Access view shows that an explicit deny still wins.
try: In the Access view, ask whether Exporter can s3:DeleteObject on arn:aws:s3:::shop-invoices/2026.csv.
settings:
  context: {accountId: "111122223333", region: eu-west-1}
expect:
  - pass actions-named Exporter
  - fail actions-named Exporter
  - pass actions-named Exporter
