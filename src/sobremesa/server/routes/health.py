"""Whether this server can serve."""

from fastapi import APIRouter

from sobremesa.server.models.replies import Health
from sobremesa.server.services import ServicesOf
from sobremesa.tables.errors import StorageError

router = APIRouter()

_PATIENCE_SECONDS = 3


@router.get("/healthz")
async def health(services: ServicesOf) -> Health:
    try:
        async with services.runtime.clock.timeout(_PATIENCE_SECONDS):
            await services.registry.store.check()
    except TimeoutError:
        raise StorageError("storage_failed", "The database doesn't answer.") from None
    return {"status": "ok"}
