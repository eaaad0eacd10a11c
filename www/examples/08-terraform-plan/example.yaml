title: A plan that lifts a safeguard
topic: Terraform
blurb: A rule compares a resource before and after the change, which no check of the source can do.
try: Set deletion_protection back to true after the change to orders.
expect:
  - fail protection-stays-on aws_db_instance.orders
  - pass protection-stays-on aws_db_instance.scratch
