"""The hub's models, called as their cards show. This imports nothing of sgqa, so a new process pays only for them."""

import torch
from PIL import Image

BLIP, DETR, FLAN = "Salesforce/blip-vqa-base", "facebook/detr-resnet-50", "google/flan-t5-base"


def blip():
    """A function from a photo's path and a question to the answer."""
    from transformers import BlipForQuestionAnswering, BlipProcessor

    processor, model = BlipProcessor.from_pretrained(BLIP), BlipForQuestionAnswering.from_pretrained(BLIP)

    def ask(photo, question):
        inputs = processor(Image.open(photo).convert("RGB"), question, return_tensors="pt")
        return processor.decode(model.generate(**inputs)[0], skip_special_tokens=True)

    return ask


def detr():
    """A function from a photo's path to its boxes and their names."""
    from transformers import DetrForObjectDetection, DetrImageProcessor

    processor, model = DetrImageProcessor.from_pretrained(DETR), DetrForObjectDetection.from_pretrained(DETR)

    @torch.inference_mode()
    def detect(photo):
        image = Image.open(photo).convert("RGB")
        output = model(**processor(image, return_tensors="pt"))
        return processor.post_process_object_detection(output, 0.3, [image.size[::-1]])

    return detect


def flan():
    """A function from a question and a scene in sentences to the language model's answer."""
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(FLAN), AutoModelForSeq2SeqLM.from_pretrained(FLAN).eval()
    task = 'Answer the question about the scene. Give counts in digits. If the scene does not say, answer "unknown".'

    @torch.inference_mode()
    def answer(question, scene):
        inputs = tokenizer(f"{task}\nScene: {scene}\nQuestion: {question}\nAnswer:", return_tensors="pt")
        return tokenizer.decode(model.generate(**inputs, max_new_tokens=24)[0], skip_special_tokens=True)

    return answer
