"""Settings: flags first, then `OPTALK_*` variables, then a TOML file."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from ontology.configuration import config_file, configured, home_folder
from ontology.errors import InputError

MOST_WORKERS = 256
_MAY_HOLD_KEYS = ("api_key", "base_url", "cluster", "server", "server_token", "services")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OPTALK_", env_ignore_empty=True, env_nested_delimiter="__")

    model: str | None = None
    base_url: str | None = Field(default=None, repr=False)
    api_key: SecretStr | None = None
    timeout: float = Field(default=120, gt=0, allow_inf_nan=False)
    """Seconds to wait for one reply from an endpoint."""
    home: Path = Field(default_factory=home_folder)
    workers: int = Field(default=1, ge=1, le=MOST_WORKERS)
    cluster: str | None = None
    """A Dask scheduler. Sweeps run there, or else in `workers` local processes."""
    server: str | None = None
    """The URL of an OCP server to solve on."""
    server_token: SecretStr | None = None
    """What is sent to that server, and what `optalk serve` demands."""
    services: dict[str, str] = Field(default={}, repr=False)
    """By name, the URLs at which a class may look things up."""
    domains: Annotated[str | list[str] | None, NoDecode] = None
    """Folders of domains. `ontology.configuration` reads it, since a solve needs no other setting."""

    @property
    def token(self) -> str:
        return self.server_token.get_secret_value().strip() if self.server_token else ""

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, InitSettingsSource(settings_cls, configured())


def load_settings(**flags: Any) -> Settings:
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden":
            known = ", ".join(Settings.model_fields)
            raise InputError(f'{config_file()}: "{name}" is not a setting. Use one of: {known}.') from None
        value = "" if name in _MAY_HOLD_KEYS else f' is "{problem["input"]}"'
        raise InputError(
            f"The setting {name}{value}: {problem['msg']}. Correct OPTALK_{name.upper()} or {config_file()}."
        ) from None
    settings.home = settings.home.expanduser()
    return settings
