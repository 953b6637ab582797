"""Settings: flags first, then `OPTALK_*` variables, then a TOML file."""

import os
import tomllib
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    TomlConfigSettingsSource,
)

from ontology.errors import InputError


def config_file() -> Path:
    return Path(os.environ.get("OPTALK_CONFIG") or platformdirs.user_config_path("optalk") / "config.toml")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OPTALK_", env_ignore_empty=True)

    model: str | None = None
    base_url: str | None = None
    api_key: SecretStr | None = None
    timeout: float = Field(default=120, gt=0, allow_inf_nan=False)
    """Seconds to wait for one reply from an endpoint."""
    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("optalk"))

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, _TomlFile(settings_cls, config_file())


class _TomlFile(TomlConfigSettingsSource):
    def _read_file(self, file_path: Any) -> dict[str, Any]:
        # Windows editors save UTF-8 with a mark in front, which tomllib refuses.
        return tomllib.loads(file_path.read_text(encoding="utf-8-sig"))


def load_settings(**flags: Any) -> Settings:
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden":
            known = ", ".join(Settings.model_fields)
            raise InputError(f'{config_file()}: "{name}" is not a setting. Use one of: {known}.') from None
        value = "" if name == "api_key" else f' is "{problem["input"]}"'
        raise InputError(
            f"The setting {name}{value}: {problem['msg']}. Correct OPTALK_{name.upper()} or {config_file()}."
        ) from None
    except (OSError, ValueError) as error:
        raise InputError(f"{config_file()} cannot be read: {error}. Save it as TOML in UTF-8.") from None
    settings.home = settings.home.expanduser()
    return settings
