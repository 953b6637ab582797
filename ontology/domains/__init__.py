"""The built-in domains. Each is a folder, registered under the entry point group `optalk.domains`."""

from pathlib import Path

blending = Path(__file__).with_name("blending")
delivery = Path(__file__).with_name("delivery")
general = Path(__file__).with_name("general")
job_shop = Path(__file__).with_name("job-shop")
logistics_network = Path(__file__).with_name("logistics-network")
maintenance = Path(__file__).with_name("maintenance")
production = Path(__file__).with_name("production")
relief_supply = Path(__file__).with_name("relief-supply")
