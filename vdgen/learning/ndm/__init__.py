"""The neural dialog modules of Zhang, Jiang and Zhao (2022). docs/ndm.md describes them."""
