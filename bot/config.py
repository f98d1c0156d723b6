"""Settings, from the environment or a `.env` file in the working directory."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

Level = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda text: str(text).strip().upper())]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CUBILETE_", env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    token: SecretStr = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("cubilete", appauthor=False) / "cubilete.db"
    )
    log_level: Level = "INFO"
