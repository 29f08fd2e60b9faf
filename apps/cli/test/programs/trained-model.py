"""Downloads a SmolLM2 model by name, and writes it as a GGUF file with 8-bit weights.

Usage: trained-model.py FILE NAME

llama.cpp's own converter needs PyTorch, which is larger than everything else that the tests install.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

path, name = sys.argv[1:]
files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
paths = [Path(hf_hub_download(name, file)) for file in files]
folder = paths[0].parent
config, tokenizer = (json.loads((folder / file).read_bytes()) for file in files[:2])
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

writer = gguf.GGUFWriter(path, "llama")
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_block_count(config["num_hidden_layers"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads["q_proj"])
writer.add_head_count_kv(heads["k_proj"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
writer.add_rope_freq_base(config["rope_theta"])

vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
marks = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in marks else gguf.TokenType.NORMAL for token in tokens])
writer.add_add_bos_token(False)
gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)

# The file is a JSON header's length, the header, and the weights. NumPy has no bfloat16: the top half of a float32.
raw = np.memmap(folder / "model.safetensors", mode="r")
start = 8 + int.from_bytes(raw[:8], "little")
names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for key, entry in json.loads(bytes(raw[8:start])).items():
    if key == "__metadata__":
        continue
    assert entry["dtype"] == "BF16", f"{key} is {entry['dtype']}"
    halves = raw[start:][slice(*entry["data_offsets"])].view(np.uint16)
    weights = (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
    if count := heads.get(key.split(".")[-2]):
        # llama.cpp rotates neighbouring rows of a head, where Transformers rotates its two halves.
        weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
    writer.add_tensor(names.get_name(key, [".weight"]), gguf.quantize(weights, kind), raw_dtype=kind)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
