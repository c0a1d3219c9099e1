"""Every model that Lantern uses: where it comes from, what it must hash to, and its licence."""

import os
from dataclasses import dataclass
from typing import Literal

HUB = "https://huggingface.co"
# An empty file in a Whisper's folder. Those of format 1 lack it: they work, at half the speed.
QUICK_GRAPHS = "quick-graphs"


@dataclass(frozen=True)
class File:
    """One download. The checksum is the pin; the size serves to show progress."""

    url: str
    sha256: str
    size: int
    # A tar archive that holds the very same file, for when it cannot be had from its own address.
    spare: "File | None" = None

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]

    @property
    def address(self) -> str:
        """The URL, on the mirror in HF_ENDPOINT if there is one."""
        mirror = os.environ.get("HF_ENDPOINT", "").rstrip("/")
        if mirror and self.url.startswith(f"{HUB}/"):
            return mirror + self.url.removeprefix(HUB)
        return self.url


@dataclass(frozen=True)
class Model:
    name: str
    kind: Literal["whisper", "second opinion", "vosk", "piper", "storyteller", "encoder", "speakers"]
    title: str
    licence: str
    files: tuple[File, ...]

    @property
    def is_recognizer(self) -> bool:
        return self.kind in ("whisper", "vosk")

    @property
    def is_voice(self) -> bool:
        return self.kind in ("piper", "storyteller")

    @property
    def is_whisper(self) -> bool:
        return self.kind in ("whisper", "second opinion")

    @property
    def damage(self) -> str:
        """What to say if the installed copy is not whole."""
        return f"{self.title[0].upper()}{self.title[1:]} is damaged; run lantern setup to mend it."

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


_WHISPER = f"{HUB}/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb"
_WHISPER_SMALL = f"{HUB}/openai/whisper-small/resolve/973afd24965f72e36ca33b3055d56a652f456b4d"
_PIPER = f"{HUB}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US"
_MINILM = f"{HUB}/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9"
_KOKORO = f"{HUB}/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/1939ad2a8e416c0acfeecc08a694d14ef25f2231"
_PYPI = "https://files.pythonhosted.org/packages"

ENCODER = Model(
    "minilm",
    "encoder",
    "the MiniLM model of meaning",
    "Apache-2.0",
    (
        File(
            f"{_MINILM}/onnx/model_quantized.onnx",
            "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
            22_972_370,
        ),
        File(
            f"{_MINILM}/tokenizer.json",
            "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
            711_661,
        ),
    ),
)
# The package of Kokoro's makers, with all its voices. Some mirrors of the hub have none.
KOKORO_VOICES = File(
    "https://registry.npmjs.org/kokoro-js/-/kokoro-js-1.2.1.tgz",
    "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860",
    26_887_218,
)
STORYTELLER = Model(
    "kokoro",
    "storyteller",
    "the storyteller's voice",
    "Apache-2.0",
    (
        File(
            f"{_KOKORO}/voices/am_fenrir.bin",
            "c27989f741f7ee34d273a39d8a595cc0837d35f5ced9a29b7cc162614616df43",
            522_240,
            KOKORO_VOICES,
        ),
        File(
            f"{_KOKORO}/tokenizer.json",
            "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
            3_497,
        ),
        # The eight-bit model is a smaller download, but is slower and takes nearly as much memory.
        File(
            f"{_KOKORO}/onnx/model.onnx",
            "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
            325_532_232,
        ),
    ),
)
_MODELS = (
    Model(
        "whisper-base",
        "whisper",
        "the Whisper recognizer",
        "Apache-2.0",
        (
            File(
                f"{_WHISPER}/config.json",
                "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
                1_983,
            ),
            File(
                f"{_WHISPER}/generation_config.json",
                "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4",
                3_807,
            ),
            File(
                f"{_WHISPER}/tokenizer.json",
                "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
                2_480_466,
            ),
            File(
                f"{_WHISPER}/model.safetensors",
                "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
                290_403_936,
            ),
        ),
    ),
    Model(
        "whisper-small",
        "second opinion",
        "the larger Whisper for doubtful words",
        "Apache-2.0",
        (
            File(
                f"{_WHISPER_SMALL}/config.json",
                "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
                1_967,
            ),
            File(
                f"{_WHISPER_SMALL}/generation_config.json",
                "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53",
                3_868,
            ),
            File(
                f"{_WHISPER_SMALL}/tokenizer.json",
                "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
                2_480_466,
            ),
            File(
                f"{_WHISPER_SMALL}/model.safetensors",
                "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
                966_995_080,
            ),
        ),
    ),
    ENCODER,
    Model(
        "resemblyzer",
        "speakers",
        "the model that tells voices apart",
        "Apache-2.0",
        (
            File(
                f"{_PYPI}/d9/b5/d897d5de5b2123a1ad5d32e8e007d83f76582f5c32c60992577263bd7c7e"
                "/Resemblyzer-0.1.4-py3-none-any.whl",
                "8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f",
                15_747_704,
            ),
        ),
    ),
    Model(
        "vosk-small-en-us",
        "vosk",
        "the Vosk recognizer",
        "Apache-2.0",
        (
            File(
                "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
                "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
                41_000_000,
            ),
        ),
    ),
    Model(
        "piper-linda",
        "piper",
        "the voice Linda",
        "MIT",
        (
            File(
                f"{_PIPER}/ljspeech/medium/en_US-ljspeech-medium.onnx",
                "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
                63_531_379,
            ),
            File(
                f"{_PIPER}/ljspeech/medium/en_US-ljspeech-medium.onnx.json",
                "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
                4_972,
            ),
        ),
    ),
    Model(
        "piper-john",
        "piper",
        "the voice John",
        "MIT",
        (
            File(
                f"{_PIPER}/john/medium/en_US-john-medium.onnx",
                "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
                63_531_379,
            ),
            File(
                f"{_PIPER}/john/medium/en_US-john-medium.onnx.json",
                "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
                4_965,
            ),
        ),
    ),
    STORYTELLER,
)

CATALOGUE = {model.name: model for model in _MODELS}
DEFAULT_VOICE = "piper-linda"
WHISPER, LARGER = "whisper-base", "whisper-small"
SPEAKERS = "resemblyzer"
